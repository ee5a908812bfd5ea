import json
import unittest
from pathlib import Path

from recado_verify import Refusal, Verified, Verifier

VECTORS = json.loads((Path(__file__).parents[3] / "crates/signature/vectors.json").read_bytes())
GOOD = VECTORS[0]
VERIFIED = Verified("msg_1", 1_800_000_000)


class VerifierTest(unittest.TestCase):
    def outcome(self, vector):
        options = {"brand": vector.get("brand", "Zarela"), "tolerance_seconds": vector.get("toleranceSeconds", 300)}
        try:
            verifier = Verifier(vector["profile"], vector["secrets"], **options)
        except ValueError:
            return "bad_secret"
        try:
            self.assertEqual(verifier.verify(vector["headers"], vector["body"].encode(), vector["now"]), VERIFIED)
        except Refusal as refusal:
            return refusal.reason
        return "verified"

    def test_each_vector_has_its_outcome(self):
        for vector in VECTORS:
            with self.subTest(vector["name"]):
                self.assertEqual(self.outcome(vector), vector["outcome"])

    def test_a_string_is_one_secret(self):
        self.assertEqual(self.outcome(GOOD | {"secrets": GOOD["secrets"][0]}), "verified")

    def test_a_secret_from_a_variable_that_is_not_set_is_refused(self):
        self.assertEqual(self.outcome(GOOD | {"secrets": [None]}), "bad_secret")

    def test_a_parsed_body_is_a_mistake_that_is_named(self):
        with self.assertRaisesRegex(TypeError, "as they came"):
            Verifier("standard", GOOD["secrets"]).verify(GOOD["headers"], json.loads(GOOD["body"]))

"""Ed25519 verification (RFC 8032), which Python's own library lacks.

It handles public values alone, so its timing gives nothing away. It must never be extended to sign.
"""

import hashlib

P = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P

Point = tuple[int, int, int]
"""(X, Y, Z) stands for (X/Z, Y/Z), which puts off all division to the end."""


def _add(first: Point, second: Point) -> Point:
    """The curve's one law of addition, which also doubles."""
    (x1, y1, z1), (x2, y2, z2) = first, second
    xx, yy, zz = x1 * x2 % P, y1 * y2 % P, z1 * z2 % P
    twist = D * xx * yy % P
    under_x, under_y = (zz * zz + twist) % P, (zz * zz - twist) % P
    return zz * under_y * (x1 * y2 + y1 * x2) % P, zz * under_x * (yy + xx) % P, under_x * under_y % P


def _times(scalar: int, point: Point) -> Point:
    total = (0, 1, 1)
    for bit in f"{scalar:b}":
        total = _add(total, total)
        if bit == "1":
            total = _add(total, point)
    return total


def _encode(point: Point) -> bytes:
    inverse = pow(point[2], -1, P)
    x, y = point[0] * inverse % P, point[1] * inverse % P
    return (y + (x % 2 << 255)).to_bytes(32, "little")


def _decode(encoded: bytes) -> Point:
    y = int.from_bytes(encoded, "little") % 2**255
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    other_root = root * pow(2, (P - 1) // 4, P) % P
    for x in (root, P - root, other_root, P - other_root):
        if x * x % P == square and _encode((x, y, 1)) == encoded:
            return x, y, 1
    raise ValueError("a `whpk_` key must be the base64 of an Ed25519 public key")


BASE = _decode((4 * pow(5, -1, P) % P).to_bytes(32, "little"))


class PublicKey:
    def __init__(self, encoded: bytes) -> None:
        x, y, z = _decode(encoded)
        self._encoded, self._negated = encoded, (P - x, y, z)

    def verifies(self, content: bytes, signature: bytes) -> bool:
        commitment, response = signature[:32], int.from_bytes(signature[32:], "little")
        if len(signature) != 64 or response >= ORDER:
            return False
        challenge = int.from_bytes(hashlib.sha512(commitment + self._encoded + content).digest(), "little") % ORDER
        return _encode(_add(_times(response, BASE), _times(challenge, self._negated))) == commitment

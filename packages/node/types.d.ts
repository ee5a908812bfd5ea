export interface Options {
  profile: "standard" | "partner" | "document";
  /** A request is accepted if any of these signed it. Hold two during a rotation. */
  secrets: readonly string[];
  /** The first word of the `partner` profile's headers. `Zarela` unless set. */
  brand?: string;
  /** How far a request's time may be from this machine's. 300 unless set. */
  toleranceSeconds?: number;
}

/** Node's `request.headers`, any other object of names in any case, or the Fetch API's `Headers`. */
export type RequestHeaders = Readonly<Record<string, string | string[] | undefined>> | Iterable<[string, string]>;

export interface Verified {
  /** The same at each attempt. The `partner` profile does not sign it, so there go by the payload's `id`. */
  id: string;
  /** When this attempt was signed, in Unix seconds. */
  timestamp: number;
}

export type Reason = "missing_header" | "malformed_header" | "no_matching_signature" | "too_old" | "too_new";

/** Why a request is refused. It holds nothing of the secret or the body, so it is safe to log. */
export class Refusal extends Error {
  constructor(reason: Reason, message: string);
  readonly reason: Reason;
}

/** Throws a `Refusal` unless the request is genuine and recent. `now` is in Unix seconds. */
export type Verify = (headers: RequestHeaders, rawBody: Uint8Array | ArrayBuffer, now?: number) => Verified;

/** Throws a `TypeError` if a secret is missing, empty or unreadable. */
export function createVerifier(options: Options): Verify;

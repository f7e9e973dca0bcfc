export interface Sanitizer {
  /**
   * A copy that is safe to store: secrets redacted, and the user's own paths made relative.
   * Throws `secret_field` for a field named like a secret, and `invalid_output` for what is not JSON.
   */
  scrub<Value>(value: Value): Value;
}

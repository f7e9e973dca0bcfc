import type { Config } from '@codegenie/contracts';
import { partsOfName } from '@codegenie/graph/words';

/** Tells the names that are about authentication, authorization or cryptography. */
export interface Vocabulary {
  /** The words that make a name or a path so, if any do. */
  sureIn(text: string): string[] | undefined;
  /** A word that may as well mean something else, as a lexer's `token` does. */
  doubtfulIn(text: string): string | undefined;
  /** A word of the machinery itself, such as `jwt`, as against data that is only passed along. */
  mechanismIn(text: string): string | undefined;
  /** Whether an identifier is that of a check, such as `login_required`. */
  isGuard(identifier: string): boolean;
}

const list = (text: string): string[] => text.trim().split(/,\s+/);

const MECHANISMS = list(`
  authenticate, authenticated, authorize, authorise, jwt, jws, csrf, xsrf, encrypt, decrypt, hmac,
  bcrypt, scrypt, argon, pbkdf, totp, webauthn, bearer`);

const SURE = [
  ...MECHANISMS,
  ...list(`
  auth, authn, authz, authentication, authenticator, unauthenticated, authorization, authorisation,
  authorized, authorizer, unauthorized, oauth, oidc, openid, saml, sso, jwk, rbac, acl, access control,
  password, passwd, passphrase, passkey, credential, api key, apikey, private key, secret key,
  signing key, login, logout, logged in, signin, sign in, sign out, otp, mfa, two factor, crypto,
  cipher, encrypted, encryption, decryption`),
];

/** Each counts beside one of these, in the same identifier. */
const DOUBTFUL: Readonly<Record<string, readonly string[]>> = {
  token: list(
    'access, refresh, api, verify, validate, issue, revoke, secret, session, sign, signed',
  ),
  session: list('user, cookie, secure, verify, revoke, secret, hijack'),
  permission: list('has, check, require, required, grant, revoke, user, role, verify, denied'),
  role: list('has, check, require, required, grant, revoke, user, admin, assign'),
  signature: list('verify, verification, webhook'),
  secret: list('client, verify, hash, rotate, shared'),
  security: list('config, configuration, filter, context, policy, middleware, header'),
  admin: list('is, require, required, ensure, only'),
  cookie: list('sign, signed, secure, verify'),
};

const CHECKING = list(`
  require, required, check, verify, validate, ensure, assert, has, is, guard, protect, protection,
  middleware, authenticate, authenticated, authorize, authorise, authorized, compare`);

/** `parseJWTHeader2` has `parse`, `jwt` and `header`. A plural is as its singular. */
function wordsOf(name: string): string[] {
  const words = partsOfName(name).filter((part) => /\p{L}/u.test(part));
  return words.map((word) => word.toLowerCase().replace(/(?<=...)(?<!s)s$/, ''));
}

export function vocabularyOf(config: Config): Vocabulary {
  const spelled = (phrase: string): string => ` ${wordsOf(phrase).join(' ')} `;
  const ignored = config.gates_not_auth_words.map(spelled);
  const namesIn = (text: string): string[] =>
    text
      .split(/[^\p{L}\d_$ -]+/u)
      .map((name) =>
        ignored.reduce((rest, phrase) => rest.replaceAll(phrase, ' . '), spelled(name)),
      );
  const finder = (phrases: readonly string[]) => {
    const spellings = phrases.map(spelled);
    return (text: string): string | undefined => {
      const names = namesIn(text);
      return phrases[spellings.findIndex((each) => names.some((name) => name.includes(each)))];
    };
  };
  const plainIn = finder([...config.gates_auth_words, ...SURE]);
  const pairs = Object.entries(DOUBTFUL).map(([word, others]) => ({
    word,
    otherIn: finder(others),
  }));
  const checkIn = finder(CHECKING);

  const pairIn = (name: string): string[] | undefined =>
    pairs.flatMap(({ word, otherIn }) => {
      const other = name.includes(` ${word} `) && otherIn(name);
      return other ? [[other, word]] : [];
    })[0];
  const sureIn = (text: string): string[] | undefined => {
    const word = plainIn(text);
    return word ? [word] : namesIn(text).map(pairIn).find(Boolean);
  };

  return {
    sureIn,
    doubtfulIn: finder(Object.keys(DOUBTFUL)),
    mechanismIn: finder(MECHANISMS),
    isGuard: (identifier) => checkIn(identifier) !== undefined && sureIn(identifier) !== undefined,
  };
}

const SECRET_FILE = new RegExp(
  [
    /^\.env(?:rc)?(?:[.-].*)?$|\.env$|^\.dev\.vars$/,
    /^(?:\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg)|_netrc|kubeconfig)$/,
    /^id_(?:rsa|dsa|ecdsa|ed25519)$|\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|tfvars|tfstate)$/,
    /^\.?(?:secrets?|credentials)(?:\.(?:json|ya?ml|toml|ini|txt|properties))?$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);

/** Whether a file is there to hold secrets, so that none of its content may be shown. */
export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path.slice(path.lastIndexOf('/') + 1));
}

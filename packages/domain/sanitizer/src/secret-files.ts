const SECRET_FILE = new RegExp(
  [
    /^\.env(?:rc)?(?:[.-].*)?$|\.env(?:\.(?:local|dev\w*|prod\w*|staging|test|bak))?$|^\.dev\.vars$/,
    /^(?:\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|my\.cnf|vault[_-]pass\w*)|_netrc|kubeconfig)$/,
    /^id_(?:rsa|dsa|ecdsa|ed25519)$|\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore)$/,
    /\.(?:tfvars(?:\.json)?|tfstate(?:\.[\w.]*backup)?)$/,
    /^\.?(?:secrets?|credentials)(?:(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|txt|properties))?$/,
    /(?:^|[_.-])(?:password|secret|token|api[_-]?key)\.txt$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);

/** In a folder of secrets, a file may be nothing but a value. Code and pages there are shown. */
const SECRET_PLACE =
  /(?:^|\/)(?:\.?secrets\/[^/.]+(?:\.txt)?|\.kube\/config|\.docker\/config\.json)$/;

/** Whether a file is there to hold secrets, so that none of its content may be shown. */
export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path.slice(path.lastIndexOf('/') + 1)) || SECRET_PLACE.test(path);
}

//! The names that files of keys and credentials go by.

const WHOLE_NAMES: [&str; 14] = [
    ".dev.vars",
    ".dockercfg",
    ".git-credentials",
    ".htpasswd",
    ".my.cnf",
    ".netrc",
    ".npmrc",
    ".pgpass",
    ".pypirc",
    ".s3cfg",
    ".vault-token",
    "_netrc",
    "kubeconfig",
    "application_default_credentials.json",
];
const IN_FOLDERS: [&str; 2] = [".docker/config.json", ".kube/config"];
const SETTINGS_FOLDERS: [&str; 2] = [".env", ".envs"];
/// Source code lies in such folders too.
const SECRET_FOLDERS: [&str; 2] = ["secrets", ".secrets"];
const STAGES: [&str; 7] = ["dev", "development", "local", "prod", "production", "staging", "test"];
const KEY_EXTENSIONS: [&str; 9] =
    ["jks", "kdbx", "key", "keystore", "p12", "p8", "pem", "pfx", "ppk"];
const SETTINGS_EXTENSIONS: [&str; 3] = ["env", "tfstate", "tfvars"];
const SSH_KEYS: [&str; 4] = ["id_dsa", "id_ecdsa", "id_ed25519", "id_rsa"];
/// These mark a data file. Source code about credentials has such names too.
const WORDS: [&str; 6] =
    ["credentials", "secret", "secrets", "serviceaccount", "serviceaccountkey", "adminsdk"];
const DATA: [&str; 11] =
    ["cfg", "conf", "csv", "ini", "json", "properties", "toml", "txt", "xml", "yaml", "yml"];
const SAMPLES: [&str; 10] = [
    "defaults", "dist", "example", "examples", "pub", "sample", "samples", "schema", "template",
    "tpl",
];
const COPIES: [&str; 6] = [".backup", ".bak", ".old", ".orig", ".swp", "~"];

pub fn is_secret(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    let path = COPIES.iter().find_map(|suffix| path.strip_suffix(suffix)).unwrap_or(&path);
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let words = || name.split(['.', '-', '_']);
    let extension = name.trim_start_matches('.').rsplit_once('.').map(|(_, extension)| extension);
    if extension.is_some_and(|extension| KEY_EXTENSIONS.contains(&extension)) {
        return true;
    }
    // A record or a plan may have any title.
    if name.ends_with(".md") || words().any(|word| SAMPLES.contains(&word)) {
        return false;
    }
    let is_data = extension.is_none_or(|extension| DATA.contains(&extension));
    let says_so = words().any(|word| WORDS.contains(&word))
        || name.replace('_', "-").contains("service-account");
    let lies_in = |names: &[&str]| folder.split('/').any(|part| names.contains(&part));
    name.starts_with(".env")
        || name.strip_prefix("env.").is_some_and(|stage| STAGES.contains(&stage))
        || name.ends_with(".tfvars.json")
        || lies_in(&SETTINGS_FOLDERS)
        || (is_data && lies_in(&SECRET_FOLDERS))
        || name.starts_with(".dev.vars.")
        || WHOLE_NAMES.contains(&name)
        || IN_FOLDERS.iter().any(|end| path.ends_with(end))
        || extension.is_some_and(|extension| SETTINGS_EXTENSIONS.contains(&extension))
        || (extension.is_none() && SSH_KEYS.iter().any(|key| name.starts_with(key)))
        || (is_data && says_so)
}

#[cfg(test)]
mod tests {
    use super::is_secret;

    #[test]
    fn keys_and_credentials_are_secrets() {
        let secrets = ".env apps/web/.env.local .envrc .ENV.production prod.env ../.env.bak id_rsa
            .ssh/id_ed25519_work certs/server.key example.com.pem .npmrc .aws/credentials credentials.json
            config/secrets.yml client_secret_12.json gcp-service-account.json .kube/config
            terraform.tfstate.backup .dev.vars .envs/.production/.django .env/prod prod.tfvars.json
            secrets/db_password.txt env.local";
        for path in secrets.split_whitespace() {
            assert!(is_secret(path), "{path}");
        }
    }

    #[test]
    fn samples_and_code_about_secrets_are_not() {
        let others = ".env.example .env.local.sample .env.template id_rsa.pub src/env.ts env.d.ts
            src/secrets.ts credentials.rs docs/plans/secrets-progress.md .handoff.yaml key.json
            secrets.example.json secrets/index.js config.json keyboard";
        for path in others.split_whitespace() {
            assert!(!is_secret(path), "{path}");
        }
    }
}

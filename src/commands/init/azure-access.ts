// The commands of examples/roles/ for state in az://. A test holds the two together.

/** `location` is `az://container/prefix`. Since July 2026, a new, renamed or moved repository has an id after each name. */
export function azureCommands(location: string, repository: string): string {
  const [container] = location.slice("az://".length).split("/");
  return `ACCOUNT_ID=$(az storage account show --name ACCOUNT --query id --output tsv)
WITH_IDS=$(gh api repos/${repository} --jq '"\\(.owner.login)@\\(.owner.id)/\\(.name)@\\(.id)"')
REPOSITORY_ID=$(gh api repos/${repository} --jq .id)

trust() {
  az ad app federated-credential create --id "$CLIENT" --parameters '{"name": "'"$1"'", "subject": "'"$2"'",
    "issuer": "https://token.actions.githubusercontent.com", "audiences": ["api://AzureADTokenExchange"]}'
}
identity() {
  CLIENT=$(az ad app create --display-name "slim-ci-$REPOSITORY_ID-${container}-$1" --query appId --output tsv)
  PRINCIPAL=$(az ad sp create --id "$CLIENT" --query id --output tsv)
  trust by-name "repo:${repository}:$2"
  trust by-id "repo:$WITH_IDS:$2"
  az role assignment create --assignee-object-id "$PRINCIPAL" --assignee-principal-type ServicePrincipal \\
    --role "$3" --scope "$ACCOUNT_ID/blobServices/default/containers/${container}"
  echo "The $1's client id is $CLIENT"
}
identity reader pull_request "Storage Blob Data Reader"
identity writer environment:production "Storage Blob Data Contributor"`;
}

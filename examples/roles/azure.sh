ACCOUNT_ID=$(az storage account show --name ACCOUNT --query id --output tsv)
WITH_IDS=$(gh api repos/OWNER/REPO --jq '"\(.owner.login)@\(.owner.id)/\(.name)@\(.id)"')
REPOSITORY_ID=$(gh api repos/OWNER/REPO --jq .id)

trust() {
  az ad app federated-credential create --id "$CLIENT" --parameters '{"name": "'"$1"'", "subject": "'"$2"'",
    "issuer": "https://token.actions.githubusercontent.com", "audiences": ["api://AzureADTokenExchange"]}'
}
identity() {
  CLIENT=$(az ad app create --display-name "slim-ci-$REPOSITORY_ID-dbt-state-$1" --query appId --output tsv)
  PRINCIPAL=$(az ad sp create --id "$CLIENT" --query id --output tsv)
  trust by-name "repo:OWNER/REPO:$2"
  trust by-id "repo:$WITH_IDS:$2"
  az role assignment create --assignee-object-id "$PRINCIPAL" --assignee-principal-type ServicePrincipal \
    --role "$3" --scope "$ACCOUNT_ID/blobServices/default/containers/dbt-state"
  echo "The $1's client id is $CLIENT"
}
identity reader pull_request "Storage Blob Data Reader"
identity writer environment:production "Storage Blob Data Contributor"

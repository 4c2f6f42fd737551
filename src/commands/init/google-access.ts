// The commands of examples/roles/ for state in gs://. A test holds the two together.

const isDeploy = "assertion.sub.endsWith(':environment:production')";

/** `location` is `gs://bucket/prefix`. The repository is known by its id, which nobody can take over as they can a name. */
export function googleCommands(location: string, repository: string): string {
  const [bucket, ...prefix] = location.slice("gs://".length).split("/");
  const objects = inCel(["projects/_/buckets", bucket, "objects", ...prefix, ""].join("/"));
  const bind = `gcloud storage buckets add-iam-policy-binding gs://${bucket}`;
  return `REPOSITORY_ID=$(gh api repos/${repository} --jq .id)
POOL=slim-ci-$REPOSITORY_ID
gcloud iam workload-identity-pools create "$POOL" --location=global
gcloud iam workload-identity-pools providers create-oidc github --location=global --workload-identity-pool="$POOL" \\
  --issuer-uri=https://token.actions.githubusercontent.com \\
  --attribute-mapping="google.subject=assertion.run_id,attribute.role=${isDeploy} ? 'writer' : 'reader'" \\
  --attribute-condition="assertion.repository_id == '$REPOSITORY_ID' && (${isDeploy} || assertion.event_name in ['pull_request', 'merge_group'])"

POOL_NAME=$(gcloud iam workload-identity-pools describe "$POOL" --location=global --format='value(name)')
MEMBERS=principalSet://iam.googleapis.com/$POOL_NAME
STATE='title=dbt-state,expression=resource.name.startsWith("${objects}")'
${bind} --member="$MEMBERS/*" \\
  --role=roles/storage.legacyBucketReader --condition=None
${bind} --member="$MEMBERS/attribute.role/reader" \\
  --role=roles/storage.objectViewer --condition="$STATE"
${bind} --member="$MEMBERS/attribute.role/writer" \\
  --role=roles/storage.objectUser --condition="$STATE"
echo "The provider is $POOL_NAME/providers/github"`;
}

/** With these escapes a prefix is plain text to the shell, to gcloud's lists and to the condition's language. */
function inCel(text: string): string {
  return text.replace(/[^\w/.-]/gu, (special) => `\\U${special.codePointAt(0)?.toString(16).padStart(8, "0")}`);
}

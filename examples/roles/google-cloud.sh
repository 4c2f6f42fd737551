REPOSITORY_ID=$(gh api repos/OWNER/REPO --jq .id)
POOL=slim-ci-$REPOSITORY_ID
gcloud iam workload-identity-pools create "$POOL" --location=global
gcloud iam workload-identity-pools providers create-oidc github --location=global --workload-identity-pool="$POOL" \
  --issuer-uri=https://token.actions.githubusercontent.com \
  --attribute-mapping="google.subject=assertion.run_id,attribute.role=assertion.sub.endsWith(':environment:production') ? 'writer' : 'reader'" \
  --attribute-condition="assertion.repository_id == '$REPOSITORY_ID' && (assertion.sub.endsWith(':environment:production') || assertion.event_name in ['pull_request', 'merge_group'])"

POOL_NAME=$(gcloud iam workload-identity-pools describe "$POOL" --location=global --format='value(name)')
MEMBERS=principalSet://iam.googleapis.com/$POOL_NAME
STATE='title=dbt-state,expression=resource.name.startsWith("projects/_/buckets/my-bucket/objects/dbt/prod/")'
gcloud storage buckets add-iam-policy-binding gs://my-bucket --member="$MEMBERS/*" \
  --role=roles/storage.legacyBucketReader --condition=None
gcloud storage buckets add-iam-policy-binding gs://my-bucket --member="$MEMBERS/attribute.role/reader" \
  --role=roles/storage.objectViewer --condition="$STATE"
gcloud storage buckets add-iam-policy-binding gs://my-bucket --member="$MEMBERS/attribute.role/writer" \
  --role=roles/storage.objectUser --condition="$STATE"
echo "The provider is $POOL_NAME/providers/github"

// State in S3: a bucket on a MinIO of the benchmark's own.
import { text } from "node:stream/consumers";
import { CreateBucketCommand, GetObjectCommand, S3Client } from "@aws-sdk/client-s3";

const region = "us-east-1";
// The SDK would print its advice about Node 20 among the results.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
let server;

/** Gives the bucket's URL, the environment that reaches it, and a way to read an object. */
export async function createBucket(lab, Bucket) {
  server ??= lab.servers.startMinio(lab.scratch);
  const { endpoint, credentials } = await server;
  const client = new S3Client({ endpoint, credentials, region, forcePathStyle: true });
  await client.send(new CreateBucketCommand({ Bucket }));
  return {
    url: `s3://${Bucket}`,
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      AWS_REGION: region,
    },
    read: async (Key) => text((await client.send(new GetObjectCommand({ Bucket, Key }))).Body),
  };
}

import {
  CreateBucketCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  NoSuchKey,
  PutObjectCommand,
  type PutObjectCommandInput,
  S3Client,
} from "@aws-sdk/client-s3";
import { afterTest, shared, uniqueSuffix } from "./run.ts";

export type TestBucket = Awaited<ReturnType<typeof createBucket>>;

/** An empty bucket on the run's MinIO. Keys are relative to the prefix in `url`. */
export async function createBucket() {
  const { endpoint, credentials } = await shared("minio");
  const region = "us-east-1";
  const client = new S3Client({ endpoint, credentials, region, forcePathStyle: true });
  afterTest(() => client.destroy());
  const Bucket = `test-${uniqueSuffix()}`;
  const Prefix = "dbt/prod/";
  await client.send(new CreateBucketCommand({ Bucket }));

  return {
    url: `s3://${Bucket}/${Prefix.slice(0, -1)}`,
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      AWS_REGION: region,
      AWS_EC2_METADATA_DISABLED: "true",
    },
    /** The object's text, or undefined if there is none. */
    async get(key: string) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key: Prefix + key }));
        return await Body?.transformToString();
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        throw error;
      }
    },
    async put(key: string, body: string | Uint8Array, headers: Partial<PutObjectCommandInput> = {}) {
      await client.send(new PutObjectCommand({ ...headers, Bucket, Key: Prefix + key, Body: Buffer.from(body) }));
    },
    async keys() {
      const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket, Prefix }));
      return Contents.map(({ Key = "" }) => Key.slice(Prefix.length));
    },
  };
}

import { S3Client } from "@aws-sdk/client-s3";
import { expect } from "vitest";
import type { TestBucket } from "./minio.ts";

/** Temporary credentials from MinIO that can do no more than the policy allows. */
export async function assume({ url, env }: TestBucket, policy: string) {
  const endpoint = new URL(env.AWS_ENDPOINT_URL);
  // MinIO does not know AWS's KMS.
  const { Version, Statement } = JSON.parse(policy);
  const ofS3 = JSON.stringify({ Version, Statement: Statement.filter(({ Resource }) => Resource.includes(":s3:")) });
  const Policy = ofS3.replaceAll("my-bucket", new URL(url).host);
  const body = String(new URLSearchParams({ Action: "AssumeRole", Version: "2011-06-15", Policy }));
  const credentials = { accessKeyId: env.AWS_ACCESS_KEY_ID, secretAccessKey: env.AWS_SECRET_ACCESS_KEY };
  const signer = await new S3Client({ region: env.AWS_REGION, credentials }).config.signer();
  const { protocol, hostname, host } = endpoint;
  const unsigned = { host, "content-type": "application/x-www-form-urlencoded" };
  const request = { method: "POST", protocol, hostname, path: "/", headers: unsigned, body };
  const { headers } = await signer.sign(request, { signingService: "sts" });
  const answer = await (await fetch(endpoint, { method: "POST", headers, body })).text();
  const field = (name: string) => new RegExp(`<${name}>(.+?)<`).exec(answer)?.[1] ?? expect.fail(answer);
  return {
    ...env,
    AWS_ACCESS_KEY_ID: field("AccessKeyId"),
    AWS_SECRET_ACCESS_KEY: field("SecretAccessKey"),
    AWS_SESSION_TOKEN: field("SessionToken"),
  };
}

import { SetupError } from "../errors.ts";
import { causeOf, isTransientStatus } from "../http/request.ts";

type SdkError = Error & {
  readonly $metadata?: { readonly httpStatusCode?: number; readonly clockSkewCorrected?: boolean };
};

type Operation = {
  readonly access: "read" | "write";
  readonly where: string;
  readonly bucket: string;
  /** Undefined for AWS itself. */
  readonly endpoint: string | undefined;
};

export function statusOf(error: unknown): number | undefined {
  return (error as SdkError).$metadata?.httpStatusCode;
}

/** AWS answers 409 to one of two conditional writes that overlap; another try finds out which one won. */
export function isTransientS3Error(error: unknown): boolean {
  const { name, $metadata } = error as SdkError;
  const status = statusOf(error);
  return status === 409 || isTransientStatus(status) || name === "RequestTimeout" || !!$metadata?.clockSkewCorrected;
}

export function explainS3Error(error: unknown, operation: Operation): SetupError {
  const [cause, hint] = diagnose(error as SdkError, operation);
  return new SetupError(`Could not ${operation.access} ${operation.where}: ${cause}.`, { hint, cause: error });
}

function diagnose(error: SdkError, { access, bucket, endpoint }: Operation): [cause: string, hint: string] {
  const server = endpoint ?? "AWS";
  const status = statusOf(error);
  switch (error.name) {
    case "NoSuchBucket":
      return [`${server} has no bucket named '${bucket}'`, "Create the bucket, or correct --state."];
    case "CredentialsProviderError":
      return [
        "no AWS credentials were found",
        "Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE. In GitHub, run aws-actions/configure-aws-credentials first.",
      ];
    case "ExpiredToken":
    case "TokenRefreshRequired":
      return [
        "the AWS credentials have expired",
        "Sign in again, for longer than the job takes. In GitHub, set role-duration-seconds on aws-actions/configure-aws-credentials, and raise the role's maximum session duration to match.",
      ];
    case "InvalidAccessKeyId":
    case "SignatureDoesNotMatch":
    case "InvalidToken":
    case "InvalidTokenId":
      return [
        `${server} rejected the credentials (${error.name})`,
        "Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN, or sign in again.",
      ];
    case "PermanentRedirect":
    case "AuthorizationHeaderMalformed":
      return ["the bucket is in another region", "Set AWS_REGION to the bucket's region."];
    case "RequestTimeTooSkewed":
      return [`this machine's clock is too far from that of ${server}`, "Set the clock."];
  }
  if (error.name.startsWith("KMS.") && !isTransientS3Error(error)) {
    return [`the bucket's KMS key cannot be used (${error.name})`, "Check that the key exists and is enabled."];
  }
  if (status === 403) {
    const needs = access === "read" ? "s3:GetObject" : "s3:GetObject and s3:PutObject";
    const onKey = access === "read" ? "kms:Decrypt" : "kms:Decrypt and kms:GenerateDataKey";
    return [
      "access was denied (403)",
      `Allow ${needs} on the state's objects, and s3:ListBucket on the bucket: without it, S3 denies a missing object too. If the bucket uses SSE-KMS, also allow ${onKey} on its key.`,
    ];
  }
  if (status === undefined) {
    return [causeOf(error), `Check that this machine can reach ${server}. AWS_ENDPOINT_URL names any other server.`];
  }
  // The server's own message is left out: it can quote the request's credentials.
  const answer = `${server} answered ${status}${/^(Unknown|Error$|\d)/.test(error.name) ? "" : ` (${error.name})`}`;
  if (isTransientS3Error(error)) return [answer, "Run the command again once the service has recovered."];
  return [answer, "Check --state and AWS_ENDPOINT_URL. The server must speak S3, with conditional writes."];
}

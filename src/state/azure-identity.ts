// Apart from azure-sign-in.ts, so that only a sign-in loads the library, and the bundle holds only these parts of it.
export {
  AzureCliCredential,
  ClientAssertionCredential,
  ClientSecretCredential,
  DefaultAzureCredential,
  WorkloadIdentityCredential,
} from "@azure/identity";

/** `rule` says which promise is broken. A smaller life counts as the same failure if it breaks the same one. */
export type Fault = { readonly rule: string; readonly detail: string };

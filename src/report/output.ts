/** What a command has to print beside its verdict. */
export type Output = { readonly lines: readonly string[] };

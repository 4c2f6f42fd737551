/** What a command has to print beside its verdict. It holds no row value, and whoever makes it hides the secrets. */
export type Output = { readonly lines: readonly string[] };

name: crates
version: "0.1"
vars:
  crate_size: 6
  crate_colour: blue
on-run-end: ["select {{ var('crate_size') }}"]
models:
  crates:
    +schema: ignored
    +alias: "sizes_{{ var('suffix', 'all') }}"

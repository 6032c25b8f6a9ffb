packages:
  - apps/*
  - packages/*
  - fixtures
  - tooling/*
ignoredBuiltDependencies:
  - "@scarf/scarf"
  - esbuild

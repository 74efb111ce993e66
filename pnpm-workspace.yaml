packages:
  - apps/*
  - packages/*
  - e2e

engineStrict: true

ignoredBuiltDependencies:
  - esbuild

packages:
  - apps/*
  - packages/*
  - bench
  - e2e

engineStrict: true

ignoredBuiltDependencies:
  - core-js
  - esbuild

import fc from 'fast-check';

// Properties repeat exactly in CI. FUZZ_RUNS and FUZZ_SEED ask for a longer or a different run.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 2048),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});

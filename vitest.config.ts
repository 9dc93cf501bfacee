import { defineConfig } from "vitest/config";

/**
 * test/system has the tests that need Chromium, PostgreSQL, S3 or Kubernetes. A `*.system.test.ts` needs none of them, and
 * is only too slow for `npm test`. CI runs those on both versions of Node.
 */
const SYSTEM = ["test/system/**/*.test.ts", "test/**/*.system.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    // The last link of the AWS credential chain would ask the cloud that the tests run in.
    env: { AWS_EC2_METADATA_DISABLED: "true" },
    unstubEnvs: true,
    globalSetup: "test/support/temp-root.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Without isolation a worker's files share their modules, so it loads the catalog and starts a database only once.
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: SYSTEM, isolate: false } },
      // These spend a third of their time waiting for backoffs and leases, so it takes three workers to fill two cores.
      { extends: true, test: { name: "system", include: SYSTEM, maxWorkers: 3, sequence: { groupOrder: 1 } } },
    ],
  },
});

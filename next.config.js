/** @type {import('next').NextConfig} */
export default {
  // `npm test` runs tsc.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  poweredByHeader: false,
  images: { unoptimized: true },
  outputFileTracingRoot: import.meta.dirname,
  // Next leaves Shiki out of its bundles by default, and an installed package would need all 20 MB.
  transpilePackages: ['shiki'],
};

import react from '@vitejs/plugin-react';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { stableSpreads } from './scripts/stable-spreads.js';
import { BUILD_TARGET } from './scripts/supported-browsers.js';
import { contentSecurityPolicy, selfContained } from './scripts/vite-plugins.js';

const page: ViteUserConfig = {
  base: './',
  plugins: [react(), contentSecurityPolicy("default-src 'self'; img-src 'self' data: blob:")],
  server: { host: '127.0.0.1' },
  // The dev server does not look into the worker for these, and would reload the page on meeting them.
  optimizeDeps: { include: ['js-yaml', 'js-yaml/browser', 'yaml'] },
  build: {
    target: BUILD_TARGET,
    outDir: 'dist/app',
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
  // As a module, the worker can load what the first board does not need later.
  worker: {
    format: 'es',
    rollupOptions: {
      output: {
        // WebKit runs a worker's entry again when a chunk imports it, so all that chunks share goes beside it.
        codeSplitting: {
          groups: [{ name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('worker/main.ts') }],
        },
      },
    },
  },
  // No test mocks a module, so the files can share what they load.
  test: {
    include: ['src/**/*.test.ts', 'conformance/**/*.test.ts', 'scripts/*.test.js'],
    globalSetup: 'scripts/tools.js',
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
  },
};

const singleFile: ViteUserConfig = {
  publicDir: false,
  plugins: [
    selfContained('podplan.html'),
    react(),
    contentSecurityPolicy(
      "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; worker-src blob:; font-src data:; img-src data: blob:",
    ),
    viteSingleFile(),
  ],
  build: { target: BUILD_TARGET, outDir: 'dist', emptyOutDir: false },
  // From disk, a module worker never starts, and says nothing.
  worker: { format: 'iife', rollupOptions: { output: { codeSplitting: false } } },
};

const command: ViteUserConfig = {
  publicDir: false,
  plugins: [stableSpreads()],
  // Under the condition `node`, yaml is CommonJS, all of which is compiled and run at every start.
  ssr: { noExternal: true, resolve: { conditions: ['module', 'production'] } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist',
    emptyOutDir: false,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rollupOptions: {
      output: {
        entryFileNames: 'cli.js',
        banner: '#!/usr/bin/env node',
        // Node compiles the whole file at every start, and does so faster without comments and in one byte a character.
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
        comments: false,
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ cli: command, single: singleFile })[mode] ?? page);

// `make lint-js` runs ESLint with this file. A .js file runs in a browser, and an .mjs file in Node.
import { createRequire } from 'node:module';

const require = createRequire(new URL('../.tools/lint/', import.meta.url));
const js = require('@eslint/js');
const globals = require('globals');

export default [
  { ignores: ['.tools', 'bin', 'dist', 'web/built', 'web/js/{boot,embed,frame,scorm}.js'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 120, tabWidth: 4 }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  // These two are served as one script.
  { files: ['web/js/runner*.js'], languageOptions: { sourceType: 'script' } },
  {
    // What a learner's page is given; page.d.ts has the types.
    files: ['web/{examples,lessons}/**/*.js'],
    languageOptions: {
      globals: {
        show: 'readonly', askToSignIn: 'readonly', HEARTBEAT_MS: 'readonly',
        onAsk: 'readonly', onStop: 'readonly', showAnswer: 'readonly', markAnswer: 'readonly', ACCESS_TOKEN: 'readonly',
      },
    },
  },
];

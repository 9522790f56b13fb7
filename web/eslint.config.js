import js from '@eslint/js';
import globals from 'globals';

const MARKUP = '/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|createContextualFragment)$/';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-empty': ['error', { allowEmptyCatch: true }] } },
  {
    files: ['page/**', 'verifier/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-eval': 'error',
      'no-restricted-syntax': ['error', { selector: `Identifier[name=${MARKUP}]`, message: 'Text must stay text.' }],
    },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
  // The browser tests run in Node, and send some of their functions into the page.
  { files: ['browser/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

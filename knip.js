const SANDBOX = 'src/skill-scripts/sandbox'

export default {
  project: ['{src,tooling,e2e}/**/*.{ts,tsx,js,css}'],
  // What is started by its path, and so imported by nothing.
  entry: [
    'src/cli/{bin,index,second-thread,vite.config}.ts',
    'src/app/features/offline/service-worker.ts',
    'src/app/**/queries.ts',
    `${SANDBOX}/{inside/worker,shell/no-zlib,javascript/node/main}.ts`,
    'src/course/labs/runtime-lab/driver.ts',
    'src/testing/freeze-link.ts',
    'tooling/{bench/main,record/ask,install-browser}.ts',
    'tooling/imports/*.js',
  ],
  compilers: {
    // A style sheet uses the fonts that it names.
    css: (text) =>
      [...text.matchAll(/url\(('[^']+')\)/g)].map(([, url]) => `import ${url}`).join('\n'),
  },
}

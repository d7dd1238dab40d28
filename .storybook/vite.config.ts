export default { build: { target: 'es2022', cssTarget: 'chrome123' } };

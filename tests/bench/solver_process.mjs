// Asks solver.js one question, as the command line would: node solver_process.mjs ADDRESS TOY QUESTION ARG...
const [address, ...words] = process.argv.slice(2);
const began = performance.now();
const { ask } = await import(address);
const reply = await ask(...words);
console.log(JSON.stringify({ ...reply, seconds: (performance.now() - began) / 1000 }));

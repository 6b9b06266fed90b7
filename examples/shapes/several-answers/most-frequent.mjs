const words = process.argv.slice(2);
const count = (word) => words.filter((other) => other === word).length;
console.log(words.reduce((best, word) => (count(word) > count(best) ? word : best)));

export default { build: { rolldownOptions: { input: ["index.html", "embed.html"] } } };

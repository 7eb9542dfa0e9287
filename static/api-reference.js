const place = document.getElementById("reference");
document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);
SwaggerUIBundle({ url: place.dataset.schema, domNode: place, deepLinking: true, filter: true, validatorUrl: null });

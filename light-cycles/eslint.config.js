import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
    js.configs.recommended,
    {
        rules: {
            // The type checker knows the browser's globals, and reports unknown names.
            "no-undef": "off",
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-restricted-properties": [
                "error",
                ...markup.map((property) => ({ property, message: "Names are only ever text: use textContent." })),
            ],
        },
    },
];

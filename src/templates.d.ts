declare module '*.hbs' {
  const render: (data: object) => string;
  export default render;
}

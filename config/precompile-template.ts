import Handlebars from 'handlebars';

/** Turns a `.hbs` file into a module, so that only the small Handlebars runtime ships and no text is compiled at run time. */
export function precompileTemplate(source: string): string {
  const spec = Handlebars.precompile(source, { noEscape: true, strict: true, knownHelpersOnly: true });
  return `import Handlebars from 'handlebars/runtime.js';
    let template;
    export default (...args) => (template ??= Handlebars.template(${spec}))(...args);`;
}

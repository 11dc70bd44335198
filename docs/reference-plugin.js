// A TypeDoc plugin: groups api.md by the folder of `src` that each export comes from, and heads it
// with a list of contents.
import { Comment, CommentTag, Converter, ReflectionKind } from 'typedoc';
import { MarkdownPageEvent } from 'typedoc-plugin-markdown';

const GROUPS = {
  heroes: 'Heroes and villains',
  knights: 'Knights of Camelot',
  punts: 'Battlepunts',
  input: 'Errors and parsing options',
};

function assignGroups({ project }) {
  for (const child of project.children) {
    const folder = project.getSymbolIdFromReflection(child).packagePath.split('/')[1];
    child.comment ??= new Comment();
    child.comment.blockTags.push(
      new CommentTag('@group', [{ kind: 'text', text: GROUPS[folder] }]),
    );
  }
}

function addContents(page) {
  const links = (children) =>
    children.map(({ name }) => `[${name}](#${name.toLowerCase()})`).join(', ');
  const isType = (child) => child.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias);
  const contents = page.model.groups.flatMap(({ title, children }) => [
    `- [${title}](#${title.toLowerCase().replaceAll(' ', '-')})`,
    `  - ${links(children.filter((child) => !isType(child)))}`,
    `  - Types: ${links(children.filter(isType))}`,
  ]);
  page.contents = page.contents.replace(/^## /m, `## Contents\n\n${contents.join('\n')}\n\n## `);
}

export function load(app) {
  app.on('bootstrapEnd', () => app.options.setValue('groupOrder', Object.values(GROUPS)));
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, assignGroups);
  app.renderer.on(MarkdownPageEvent.END, addContents);
}

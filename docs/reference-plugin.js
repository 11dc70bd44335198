// A TypeDoc plugin: groups api.md by the folder of `src` that each export comes from, and opens it
// with a table for each group. Within a group, the order is that of src/index.ts.
import { Comment, CommentTag, Converter, ReflectionKind } from 'typedoc';
import { MarkdownPageEvent } from 'typedoc-plugin-markdown';

const SHEETS = '[Sheets and forms](sheets.md)';
const INPUT = '[Input and compatibility](input.md)';
const GROUPS = {
  heroes: { title: 'Heroes and villains', pages: ['[the rules](heroes.md)', SHEETS] },
  knights: { title: 'Knights of Camelot', pages: ['[the rules](knights.md)', SHEETS] },
  punts: { title: 'Battlepunts', pages: ['[the rules](punts.md)'] },
  input: { title: 'Errors and parsing options', pages: [INPUT, SHEETS] },
};

/** What TypeDoc writes even where it has nothing to tell. */
const FILLER = [
  /^#+ Type Parameters\n\n\| Type Parameter \|\n(\|.*\n)+\n/gm, // With no column of descriptions.
  /^#+ Returns\n\n.*\n\n#+ Overrides\n\n.*\n\n/gm, // Of a constructor.
  /^\*\*\*\n\n/gm,
];

function assignGroups({ project }) {
  for (const child of project.children) {
    const folder = project.getSymbolIdFromReflection(child).packagePath.split('/')[1];
    if (!Object.hasOwn(GROUPS, folder)) {
      throw new Error(
        `${child.name} is exported from src/${folder}, which has no title or pages. ` +
          `Add "${folder}" to GROUPS in docs/reference-plugin.js.`,
      );
    }
    child.comment ??= new Comment();
    child.comment.blockTags.push(
      new CommentTag('@group', [{ kind: 'text', text: GROUPS[folder].title }]),
    );
  }
}

const linkTo = (name) => `[${name}](#${name.toLowerCase().replaceAll(' ', '-')})`;
const isType = (child) => child.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias);

function firstSentence(child) {
  const { summary } = (child.signatures?.[0] ?? child).comment;
  const parts = summary.map(({ kind, text }) => (kind === 'inline-tag' ? linkTo(text) : text));
  return parts
    .join('')
    .replaceAll('\n', ' ')
    .split(/(?<=\.) /)[0];
}

function overviewOf({ title, children }) {
  const { pages } = Object.values(GROUPS).find((group) => group.title === title);
  const values = children.filter((child) => !isType(child));
  const types = children.filter(isType).map(({ name }) => linkTo(name));
  return [
    `**${linkTo(title)}**: see also ${pages.join(' and ')}.`,
    '',
    '| Name | What it is for |',
    '| ------ | ------ |',
    ...values.map((child) => `| ${linkTo(child.name)} | ${firstSentence(child)} |`),
    '',
    `Types: ${types.join(', ')}`,
  ].join('\n');
}

function finishPage(page) {
  const contents = page.model.groups.map(overviewOf).join('\n\n');
  const entries = FILLER.reduce((text, filler) => text.replace(filler, ''), page.contents);
  page.contents = entries.replace(/^## /m, `## Contents\n\n${contents}\n\n## `);
}

export function load(app) {
  const titles = Object.values(GROUPS).map(({ title }) => title);
  app.on('bootstrapEnd', () => app.options.setValue('groupOrder', titles));
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, assignGroups);
  app.renderer.on(MarkdownPageEvent.END, finishPage);
}

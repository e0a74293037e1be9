import type { VNode } from 'preact';
import { formatAddress, fullLink } from '../../../../ui/address.ts';
import { Button } from '../../../../ui/button.tsx';
import { ICONS } from '../../../../ui/icon.tsx';
import { LinkField } from '../../../../ui/menu/share-dialog.tsx';
import { download } from '../../../../ui/outbox.ts';
import { say } from '../../../../ui/settings.ts';
import { formatBoard } from '../../formats/board-file.ts';
import type { Course } from '../../rules/house-rules.ts';
import { formatCourseLink } from '../links.ts';
import { fileName } from './file-name.ts';
import { messages } from './messages.ts';

export function ShareForm({ course }: { readonly course: Course }): VNode {
  const text = say(messages);
  const linkTo = async (path: string): Promise<string> =>
    fullLink(formatAddress(path, await formatCourseLink(course)));
  const save = (): void =>
    download(fileName(course.board, '.json'), formatBoard(course), 'application/json');
  return (
    <>
      <LinkField label={text.linkToPlay} makeLink={() => linkTo('snakes')} />
      <LinkField label={text.linkToEdit} makeLink={() => linkTo('snakes/workshop')} />
      <Button label={text.saveFile} icon={ICONS.download} onClick={save} />
    </>
  );
}

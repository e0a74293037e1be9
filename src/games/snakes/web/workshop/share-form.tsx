import type { VNode } from 'preact';
import { workshopText } from '#locales/workshop';
import { formatBoard } from '#snakes/formats/board-file';
import { formatCourseLink } from '#snakes/formats/link';
import type { Course } from '#snakes/rules/house-rules';
import { formatAddress, fullLink } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { download } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { LinkField } from '#web/kit/menu/share-dialog';
import { say } from '#web/kit/settings';
import { fileName } from './file-name.ts';

export function ShareForm({ course }: { readonly course: Course }): VNode {
  const text = say(workshopText);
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

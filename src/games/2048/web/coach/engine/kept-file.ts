export { CachedFile as KeptFile } from '#web/kit/storage';

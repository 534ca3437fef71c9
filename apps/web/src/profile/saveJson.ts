import { saveFile } from '../shell/saveFile';

export function saveJson(name: string, value: unknown) {
  saveFile(name, JSON.stringify(value, null, 2), 'application/json');
}

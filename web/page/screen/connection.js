// Says how the connection stands. These words are needed when there is none, so the page holds them itself.

import { byId, setText } from '../dom.js';

/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  en: {
    connecting: 'Finding the table…',
    lost: 'Reconnecting… Your seat is kept.',
    refused: 'This link does not open a table. Scan the code again.',
    moved: 'Your seat is open in another tab.',
    full: 'This computer has no room for another screen. Try another computer’s code.',
    reconnect: 'Play here',
  },
  de: {
    connecting: 'Der Tisch wird gesucht…',
    lost: 'Neu verbinden… Dein Platz bleibt dir.',
    refused: 'Dieser Link öffnet keinen Tisch. Scanne den Code noch einmal.',
    moved: 'Dein Platz ist in einem anderen Tab geöffnet.',
    full: 'Dieser Computer hat keinen Platz für einen weiteren Bildschirm. Versuche den Code eines anderen Computers.',
    reconnect: 'Hier spielen',
  },
  lv: {
    connecting: 'Meklē galdu…',
    lost: 'Savienojas no jauna… Tava vieta paliek tev.',
    refused: 'Šī saite neatver nevienu galdu. Noskenē kodu vēlreiz.',
    moved: 'Tava vieta ir atvērta citā cilnē.',
    full: 'Šim datoram nav vietas vēl vienam ekrānam. Pamēģini cita datora kodu.',
    reconnect: 'Spēlēt šeit',
  },
  pt: {
    connecting: 'Procurando a mesa…',
    lost: 'Reconectando… Seu lugar está guardado.',
    refused: 'Este link não abre nenhuma mesa. Leia o código de novo.',
    moved: 'Seu lugar está aberto em outra aba.',
    full: 'Este computador não tem espaço para mais uma tela. Tente o código de outro computador.',
    reconnect: 'Jogar aqui',
  },
  ru: {
    connecting: 'Ищем стол…',
    lost: 'Подключаемся… Место остаётся за вами.',
    refused: 'Эта ссылка не открывает стол. Отсканируйте код ещё раз.',
    moved: 'Ваше место открыто в другой вкладке.',
    full: 'На этом компьютере нет места для ещё одного экрана. Попробуйте код другого компьютера.',
    reconnect: 'Играть здесь',
  },
};

/** @type {(state: import('../link.js').State, languages: string[], reconnect: () => void) => void} */
export function showConnection(state, languages, reconnect) {
  const language = languages.map((tag) => tag.split('-')[0].toLowerCase()).find((tag) => Object.hasOwn(WORDS, tag)) ?? 'en';
  const [notice, button] = [byId('link'), byId('reconnect')];
  notice.lang = language;
  notice.dataset.state = document.body.dataset.link = state;
  setText(byId('link-words'), WORDS[language][state] ?? '');
  setText(button, WORDS[language].reconnect);
  button.hidden = state !== 'moved';
  button.onclick = reconnect;
}

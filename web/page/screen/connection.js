// Says how the connection stands. These words are needed when there is none, so the page holds them itself.

import { byId, setText } from '../dom.js';
import { ROLE } from '../link.js';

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

/** @type {Record<string, Record<string, string>>} What differs on the page that takes the window's place. */
const OWNER_WORDS = {
  en: {
    connecting: 'Opening Waxseal…',
    lost: 'Waxseal does not answer. If it has ended, start it again: your game is saved.',
    refused: 'This link has been used, or is too old. Start Waxseal again, and it opens a new page.',
    moved: 'Waxseal is open in another tab.',
    quit: 'Waxseal has ended. You can close this tab.',
  },
  de: {
    connecting: 'Waxseal wird geöffnet…',
    lost: 'Waxseal antwortet nicht. Wenn es beendet wurde, starte es neu: Deine Partie ist gespeichert.',
    refused: 'Dieser Link wurde schon benutzt oder ist zu alt. Starte Waxseal noch einmal, dann öffnet es eine neue Seite.',
    moved: 'Waxseal ist in einem anderen Tab geöffnet.',
    quit: 'Waxseal ist beendet. Du kannst diesen Tab schließen.',
  },
  lv: {
    connecting: 'Atver Waxseal…',
    lost: 'Waxseal neatbild. Ja tas ir beidzis darbu, palaid to vēlreiz: tava spēle ir saglabāta.',
    refused: 'Šī saite jau ir izmantota vai ir par vecu. Palaid Waxseal vēlreiz, un tas atvērs jaunu lapu.',
    moved: 'Waxseal ir atvērts citā cilnē.',
    quit: 'Waxseal ir beidzis darbu. Šo cilni var aizvērt.',
  },
  pt: {
    connecting: 'Abrindo o Waxseal…',
    lost: 'O Waxseal não responde. Se foi encerrado, inicie-o de novo: sua partida está guardada.',
    refused: 'Este link já foi usado ou é antigo demais. Inicie o Waxseal de novo, e ele abre uma nova página.',
    moved: 'O Waxseal está aberto em outra aba.',
    quit: 'O Waxseal foi encerrado. Você pode fechar esta aba.',
  },
  ru: {
    connecting: 'Открываем Waxseal…',
    lost: 'Waxseal не отвечает. Если он закрыт, запустите его снова: партия сохранена.',
    refused: 'Эта ссылка уже использована или устарела. Запустите Waxseal ещё раз, и он откроет новую страницу.',
    moved: 'Waxseal открыт в другой вкладке.',
    quit: 'Waxseal закрыт. Эту вкладку можно закрыть.',
  },
};

/** @type {(state: import('../link.js').State, languages: string[], reconnect: () => void) => void} */
export function showConnection(state, languages, reconnect) {
  const language = languages.map((tag) => tag.split('-')[0].toLowerCase()).find((tag) => Object.hasOwn(WORDS, tag)) ?? 'en';
  const [notice, button] = [byId('link'), byId('reconnect')];
  notice.lang = language;
  notice.dataset.state = document.body.dataset.link = state;
  setText(byId('link-words'), (ROLE === 'owner' ? OWNER_WORDS : WORDS)[language][state] ?? '');
  setText(button, WORDS[language].reconnect);
  button.hidden = state !== 'moved';
  button.onclick = reconnect;
}

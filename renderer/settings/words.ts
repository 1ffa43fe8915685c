import { defineWords } from '../language/words.ts';

export const words = defineWords({
  en: {
    settings: 'Settings',
    appearance: 'Appearance',
    language: 'Language',
    languages: { system: 'System', en: 'English', ja: '日本語' },
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    model: 'AI model',
    privacy: 'What leaves this computer',
    withoutModel: {
      title: 'With no AI service',
      hint: 'Nothing. Searching, and a model that you download, run on this computer.',
    },
    withModel: {
      title: 'With an AI service',
      hint: 'The conversation, and the parts of the package and of attached files that are read to answer it, go to that service. A sign-in goes to its sign-in page.',
    },
    modelDownload: { title: 'When you download a model', hint: 'A request for its file goes to Hugging Face.' },
    connectors: {
      title: 'With connectors and web pages',
      hint: 'A connector that you approve gets the requests made to it. A web page is read only after you confirm its address.',
    },
    packageUpdates: {
      title: 'When you turn on updates',
      hint: 'Requests for a newer package go to the address that you allowed, with your token or sign-in if it needs one.',
    },
    sharedAnswers: {
      title: 'With a shared folder or Confluence',
      hint: 'The team’s saved answers are read from there; your questions are not sent. An answer is written there only after you confirm it.',
    },
    otherwise: {
      title: 'Anything else',
      hint: 'Jubako collects no usage data. A link in an answer opens only after you confirm it.',
    },
  },
  ja: {
    settings: '設定',
    appearance: '表示',
    language: '言語',
    languages: { system: 'システム', en: 'English', ja: '日本語' },
    theme: 'テーマ',
    themes: { system: 'システム', light: 'ライト', dark: 'ダーク' },
    model: 'AI モデル',
    privacy: '外部に送信される情報',
    withoutModel: {
      title: 'AI サービスに接続していないとき',
      hint: '何も送信しません。検索やダウンロードしたモデルは、このコンピュータ内で動きます。',
    },
    withModel: {
      title: 'AI サービスに接続しているとき',
      hint: '会話の内容と、回答のために読んだパッケージや添付ファイルの一部を、そのサービスに送信します。サインインの情報はサインイン先に送信します。',
    },
    modelDownload: { title: 'モデルをダウンロードするとき', hint: 'Hugging Face にファイルをリクエストします。' },
    connectors: {
      title: 'コネクタや Web ページを使うとき',
      hint: '許可したコネクタには、そのコネクタへのリクエストを送信します。Web ページは、アドレスを確認したあとにだけ読み込みます。',
    },
    packageUpdates: {
      title: '更新の確認をオンにしたとき',
      hint: '許可したアドレスに、新しいパッケージをリクエストします。必要な場合はトークンやサインインの情報も送信します。',
    },
    sharedAnswers: {
      title: '共有フォルダや Confluence を設定しているとき',
      hint: 'チームの保存済みの回答をそこから読み込みます。質問は送信しません。回答の書き込みは、確認のあとにだけ行います。',
    },
    otherwise: {
      title: 'そのほか',
      hint: '利用状況のデータは収集しません。回答内のリンクは、確認のあとにだけ開きます。',
    },
  },
});

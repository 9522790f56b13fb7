# Why the system refused something. `$english` is its own wording, or a library's, so only English shows it.

cause-not-found = nav atrasts
cause-no-folder = daļa no ceļa nav mape
cause-folder = tā ir mape
cause-denied = piekļuve liegta
cause-read-only = disks ir tikai lasāms
cause-full = disks ir pilns
cause-too-large = fails ir par lielu
cause-exists = šis nosaukums ir aizņemts
cause-bad-name = nosaukums ir par garu vai nav atļauts
cause-busy = tas pašlaik ir aizņemts
cause-no-memory = nepietiek atmiņas
cause-timed-out = tas ilga pārāk ilgi
cause-address-in-use = adrese jau ir aizņemta
cause-foreign-address = šim datoram tādas adreses nav
cause-network-down = tīkls nav pieejams
cause-system = sistēmas kļūda { $code }
cause-unknown = negaidīta kļūda
cause-bad-line = kļūda { $number }. rindā: `{ $line }`

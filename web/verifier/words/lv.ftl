# The verifier's own words. The page has no Fluent, so each is one line of plain text.

title = Vai spēle bija godīga?
purpose = Atver spēles ierakstu, .waxseal failu. Katru zīmogu tajā pārbaudīs un visu spēli izspēlēs vēlreiz ar atklātiem noslēpumiem.
choose = Izvēlēties ierakstu
drop = vai ievelc failus šajā lapā
checking = pārbaudām…
unchecked = nav pārbaudīts
unreadable = Pārlūks nevarēja nolasīt šo failu. Ja tā ir mape, izvēlies ierakstus tajā.
stopped = Pārbaude apstājās pirms sprieduma, iespējams, atmiņas trūkuma dēļ. Tas nevienu nevaino: atver ierakstu pašā Waxseal.
unsupported = Šis pārlūks nevar veikt pārbaudi, jo tai vajag WebAssembly: atjaunini to vai atver šo lapu citā.
no-script = Šai lapai vajag JavaScript: atver to pārlūkā, nevis priekšskatījumā.
private = Pārbaude notiek šajā ierīcē. Lapa neko nekur nesūta un darbojas bez tīkla.
licences = Licences

"""What Iberia's cities, cards, roles and diseases are called. Each value is a catalogue message."""

from render.text.language import N_, NC_
from rules.iberia.components import EPIDEMIC, Colour, Role

CITIES = {
    "a_coruna": N_("A Coruña"),
    "albacete": N_("Albacete"),
    "albufeira": N_("Albufeira"),
    "alicante": N_("Alicante"),
    "almeria": N_("Almería"),
    "andorra_la_vella": N_("Andorra la Vella"),
    "badajoz": N_("Badajoz"),
    "barcelona": N_("Barcelona"),
    "bilbao_bilbo": N_("Bilbao-Bilbo"),
    "braga": N_("Braga"),
    "burgos": N_("Burgos"),
    "caceres": N_("Cáceres"),
    "cadiz": N_("Cádiz"),
    "cartagena": N_("Cartagena"),
    "ciudad_real": N_("Ciudad Real"),
    "coimbra": N_("Coimbra"),
    "cordoba": N_("Córdoba"),
    "cuenca": N_("Cuenca"),
    "evora": N_("Évora"),
    "gibraltar": N_("Gibraltar"),
    "gijon": N_("Gijón"),
    "girona": N_("Girona"),
    "granada": N_("Granada"),
    "huelva": N_("Huelva"),
    "huesca": N_("Huesca"),
    "jaen": N_("Jaén"),
    "leon": N_("León"),
    "lisboa": N_("Lisboa"),
    "madrid": N_("Madrid"),
    "malaga": N_("Málaga"),
    "ourense": N_("Ourense"),
    "palma_de_mallorca": N_("Palma de Mallorca"),
    "pamplona": N_("Pamplona"),
    "porto": N_("Porto"),
    "salamanca": N_("Salamanca"),
    "san_sebastian_donostia": N_("San Sebastián-Donostia"),
    "santander": N_("Santander"),
    "santiago_de_compostela": N_("Santiago de Compostela"),
    "sevilla": N_("Sevilla"),
    "soria": N_("Soria"),
    "tarragona": N_("Tarragona"),
    "teruel": N_("Teruel"),
    "toledo": N_("Toledo"),
    "valencia": N_("Valencia"),
    "valladolid": N_("Valladolid"),
    "vigo": N_("Vigo"),
    "vitoria_gasteiz": N_("Vitoria-Gasteiz"),
    "zaragoza": N_("Zaragoza"),
}

EVENT_CARDS = {
    "good_season": N_("Good Season"),
    "government_mobilization": N_("Government Mobilization"),
    "hospital_founding": N_("Hospital Founding"),
    "mail_correspondence": N_("Mail Correspondence"),
    "new_rails": N_("New Rails"),
    "one_more_day": N_("One More Day"),
    "overseas_migration": N_("Overseas Migration"),
    "purify_water": N_("Purify Water"),
    "ring_railroads": N_("Ring Railroads"),
    "science_triumph": N_("Science Triumph"),
    "second_chance": N_("Second Chance"),
    "ships_arrive": N_("Ships Arrive"),
    "telegraph_message": N_("Telegraph Message"),
    "travel_day_and_night": N_("Travel Day and Night"),
    "when_the_plans_were_good": N_("When the Plans Were Good"),
}

CARDS = {**CITIES, **EVENT_CARDS, EPIDEMIC: N_("Epidemic")}

ROLES: dict[Role, str] = {
    "agronomist": N_("Agronomist"),
    "nurse": N_("Nurse"),
    "politician": N_("Politician"),
    "railwayman": N_("Railwayman"),
    "rural_doctor": N_("Rural Doctor"),
    "sailor": N_("Sailor"),
    "scientist": N_("Royal Academy Scientist"),
}

COLOURS: dict[Colour, str] = {
    "blue": N_("blue"),
    "red": N_("red"),
    "black": N_("black"),
    "yellow": N_("yellow"),
}

#: A translation lists, with commas, the other words that its players would type for these.
SYNONYMS = (
    NC_("also typed", "blue"),
    NC_("also typed", "red"),
    NC_("also typed", "black"),
    NC_("also typed", "yellow"),
    NC_("also typed", "Lisboa"),
)

DISEASES: dict[Colour, str] = {
    "blue": N_("cholera"),
    "red": N_("typhus"),
    "black": N_("malaria"),
    "yellow": N_("yellow fever"),
}

#: As the titles of the Historical Diseases challenge.
HISTORICAL: dict[Colour, str] = {
    "blue": N_("Cholera"),
    "red": N_("Typhus"),
    "black": N_("Malaria"),
    "yellow": N_("Yellow fever"),
}

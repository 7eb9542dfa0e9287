from fractions import Fraction

from campaign.engine.settings import Count, Figure, Figures, Origin, Settings, Size, Sizes

OURS = Origin.OURS


class ForcesFigures(Settings):
    forming_turns = Count(2, "Turns until a new unit appears", "forming-units")
    new_readiness = Count(33, "Readiness of a new unit", "forming-units")
    working_up_months = Size(1, "Months until a new unit is at full readiness", "forming-units")
    rushed_months = Count(1, "Further months if it is rushed into action", "forming-units", OURS)
    joining_turns = Count(2, "Turns for a unit to join another formation", "forming-units")

    reorganising_turns = Count(4, "Turns to adjust to other equipment", "reorganising-units")
    settling_months = Count(
        3, "Months within which another change is frequent", "reorganising-units", OURS
    )
    unsettled_readiness = Count(
        67, "Suggested readiness after frequent changes", "reorganising-units", OURS
    )
    reorganising_growth = Figure(
        2, "Times its manpower that a unit may grow to unasked", "reorganising-units", OURS
    )
    ad_hoc_readiness = Count(67, "Suggested readiness of an ad-hoc group", "unit-detachments", OURS)

    corps_span = Size(5, "Divisions that an HQ can command", "command-span", OURS)
    higher_span = Size(5, "Formations that an HQ can command", "command-span", OURS)
    units_to_a_division = Sizes[str](
        {"battalion": 9, "regiment": 3, "brigade": 2, "division": 1},
        "Units of each size that count as a division",
        "command-span",
        OURS,
    )
    strain_penalty = Count(
        5, "Suggested formation proficiency lost for each excess", "command-span", OURS
    )

    unit_engines = Size(240, "Most engines in an air unit", "air-unit-size")
    airfield_engines = Size(720, "Most engines on an airfield hex", "air-unit-size")

    course_costs = Sizes[str](
        {"special-forces": 7, "mountain": 2, "airborne": 5, "amphibious": 3},
        "EP to train 1,000 manpower",
        "special-training",
    )
    course_months = Sizes[str](
        {"special-forces": 8, "mountain": 2, "airborne": 6, "amphibious": 3},
        "Months of special training",
        "special-training",
    )
    peace_course_factor = Size(2, "Length of special training in peace, times", "special-training")
    course_lapse_months = Size(
        3, "Months away after which an intake is given up", "special-training", OURS
    )
    first_intake = Count(500, "Manpower that can always be in training", "special-training-limit")

    indirect_fire_training = Figure(10, "Training needed for indirect fire", "unit-icons")
    mountain_calibre = Size(105, "Largest calibre that is light in mountains", "unit-icons", OURS)
    mountain_heavy_share = Figure(
        Fraction(1, 10), "Suggested most heavy items in a mountain unit", "unit-icons", OURS
    )

    morale_per_proficiency = Size(5, "Morale for a point of proficiency", "unit-proficiency")
    most_from_morale = Count(25, "Most proficiency from morale", "unit-proficiency")
    regular_bonus = Count(5, "Proficiency for being regular", "unit-proficiency")
    elite_bonus = Count(5, "Proficiency for airborne or special forces", "unit-proficiency")
    proficiency_cap = Size(90, "Highest unit proficiency", "unit-proficiency")
    force_proficiency_base = Count(50, "Force proficiency above the national", "unit-proficiency")

    training_gains = Figures[str](
        {"war": 5, "peace": Fraction(5, 2), "reserve": Fraction(5, 4)},
        "Gain from a month's training",
        "unit-training",
    )
    training_supply = Count(10, "Force supply needed to train", "unit-training")
    training_ceiling = Figure(25, "Highest level that training alone gives", "unit-training", OURS)

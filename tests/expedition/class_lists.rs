use games_inside_out::bridge::expedition::ClassList;
use games_inside_out::shell::Lang;

const BOTH: [&str; 2] = ["Ana Ruiz", "Leo Paz"];

/// The names, in a list that must need no question.
fn names(text: &str) -> Vec<String> {
    let list = ClassList::read(text).unwrap();
    assert!(list.is_clear, "{text:?} raises a question");
    list.readings[0].names().unwrap()
}

#[test]
fn nothing_that_was_beside_the_names_comes_with_them() {
    for text in [
        "Name\tBorn\nAna Ruiz\t2018-03-04\nLeo Paz\t2018-07-19",
        "Ana Ruiz,ana@example.org\nLeo Paz,leo@example.org",
        "1,Ana Ruiz\n2,Leo Paz",
        "Class 2B\n\nFirst name;Last name\nAna;Ruiz\nLeo;Paz",
        "Ana Ruiz\tLeo Paz",
        "name;email\nAna Ruiz;ana@example.org\nLeo Paz;leo@example.org",
        "Nº;Apellidos;Nombre;Observaciones\n1;Ruiz;Ana;Dislexia\n2;Paz;Leo;",
        "Parent's name,Pupil\nEva Ruiz,Ana Ruiz\nIan Paz,Leo Paz",
        "Name,Notes\nAna Ruiz,\"nuts,\neggs\"\nLeo Paz,\nTotal,2",
        "sep=;\nKid;Age\nAna Ruiz;7\nLeo Paz;8",
        "Owls\n\nAna Ruiz\tF\t2B\nLeo Paz\tM\t2B",
        "Grupo 2.º B\nAlumnos\nAna Ruiz\nLeo Paz",
        "Ana Ruiz <ana@example.org>\nLeo Paz - 19/07/2018 asthma",
        "Ana Ruiz, ana@example.org\nLeo Paz, leo@example.org",
        "Ana Ruiz\nLeo Paz,leo@example.org",
        "Ana Ruiz (nut allergy)\nLeo Paz - ADHD",
        "Autumn term 2026\nTutora: Eva Gil\n- Ana Ruiz*\n- Leo Paz: not with Ian\nNiños: 2",
        "Name        Sex   Reading\nAna Ruiz    F     Above\nLeo Paz     M     Below",
        "Name,Age\n---,---\nAna\tRuiz,7\nLeo Paz,8",
    ] {
        assert_eq!(names(text), BOTH, "{text:?}");
        assert!(!ClassList::read(text).unwrap().is_plain, "{text:?}");
    }
}

#[test]
fn where_it_cannot_tell_it_asks_and_the_right_answer_is_on_offer() {
    for text in [
        "Ana Ruiz\tEva Ruiz\nLeo Paz\tIan Paz",
        "Ana Ruiz,nut allergy\nLeo Paz,",
        "Ana Ruiz, nut allergy\nLeo Paz",
        "Ana Ruiz,Dyslexia\nLeo Paz,Asthma",
        "1\tAna\tRuiz\n2\tLeo\tPaz",
        "Ana Ruiz, Leo Paz",
    ] {
        let list = ClassList::read(text).unwrap();
        assert!(!list.is_clear, "{text:?}");
        assert!(
            list.readings.iter().any(|it| it.names().unwrap() == BOTH),
            "{text:?}"
        );
    }
}

#[test]
fn a_plain_list_is_read_as_teachers_type_it() {
    for text in [
        "Oso Pardo\nÑandú\nñandú\n",
        "\u{feff}Oso Pardo\r\n\r\nÑandú\r\nñandú",
        "  Oso\u{a0}Pardo \rÑandú\t\rñandú\r",
        "1. Oso Pardo\n2) Ñandú\n• ñandú",
        "\"Oso Pardo\",,\nÑandú;\nñandú,\n,,",
    ] {
        assert_eq!(names(text), ["Oso Pardo", "Ñandú", "ñandú"], "{text:?}");
        assert!(ClassList::read(text).unwrap().is_plain, "{text:?}");
    }
    for list in [
        &["Pardo, Oso", "=1+1", "7"][..],
        &["Ruiz de la Cruz, Ana María", "Paz Gil, Leo"],
        &[
            "محمد عبد الله",
            "王小明",
            "आरव शर्मा",
            "Sam 2B",
            "Sam (2B)",
            "Autumn",
        ],
        &["1", "2", "3"],
    ] {
        assert_eq!(names(&list.join("\n")), list);
    }
}

#[test]
fn a_list_that_cannot_be_used_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n\n".to_owned(), "no name"),
        ("ana@example.org\nleo@example.org".to_owned(), "no name"),
        ("Oso\n\n\"Puma\nKoala".to_owned(), "line 3: a quotation mark"),
        ("Name,Age\n,7\n,8".to_owned(), "no name"),
        ("x".repeat(61), "60 characters"),
        ("Oso\n".repeat(201), "line 201"),
        ("Oso,".repeat(300), "200 columns"),
        ("Oso\n".repeat(300_000), "1 MB"),
    ] {
        let names =
            ClassList::read(&text).and_then(|it| it.readings[0].names());
        let why = names.unwrap_err();
        assert!(why.text(Lang::En).contains(cause), "{why:?}");
    }
}

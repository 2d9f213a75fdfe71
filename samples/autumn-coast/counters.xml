<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Orvania: Armoured -->
  <counter id="o1" name="1st Armoured" kind="unit" side="orvania">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <counter id="o2" name="2nd Armoured" kind="unit" side="orvania">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <counter id="o3" name="3rd Armoured" kind="unit" side="orvania">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <counter id="o4" name="4th Armoured" kind="unit" side="orvania">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <!-- Orvania: Motor Rifles -->
  <counter id="o5" name="5th Motor Rifles" kind="unit" side="orvania">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o6" name="6th Motor Rifles" kind="unit" side="orvania">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o7" name="7th Motor Rifles" kind="unit" side="orvania">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <!-- Orvania: Rifles -->
  <counter id="o8" name="8th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o9" name="9th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o10" name="10th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o11" name="11th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o12" name="12th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o13" name="13th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o14" name="14th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o15" name="15th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o16" name="16th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o17" name="17th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o18" name="18th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="o19" name="19th Rifles" kind="unit" side="orvania">
    <set attack="3" defence="3" back_attack="2" back_defence="2"/>
  </counter>

  <!-- Orvania: Artillery -->
  <counter id="o20" name="20th Artillery" kind="unit" side="orvania">
    <set arm="artillery" attack="3" defence="1" back_attack="2" back_defence="1"/>
  </counter>

  <counter id="o21" name="21st Artillery" kind="unit" side="orvania">
    <set arm="artillery" attack="3" defence="1" back_attack="2" back_defence="1"/>
  </counter>

  <counter id="o22" name="22nd Artillery" kind="unit" side="orvania">
    <set arm="artillery" attack="3" defence="1" back_attack="2" back_defence="1"/>
  </counter>

  <!-- Selmark: Hussars -->
  <counter id="s1" name="1st Hussars" kind="unit" side="selmark">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <counter id="s2" name="2nd Hussars" kind="unit" side="selmark">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <counter id="s3" name="3rd Hussars" kind="unit" side="selmark">
    <set arm="armor" attack="6" defence="4" movement="6" back_attack="3" back_defence="2"/>
  </counter>

  <!-- Selmark: Dragoons -->
  <counter id="s4" name="4th Dragoons" kind="unit" side="selmark">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="s5" name="5th Dragoons" kind="unit" side="selmark">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <counter id="s6" name="6th Dragoons" kind="unit" side="selmark">
    <set arm="mechanized" attack="4" defence="4" movement="6" back_attack="2" back_defence="2"/>
  </counter>

  <!-- Selmark: Foot -->
  <counter id="s7" name="7th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s8" name="8th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s9" name="9th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s10" name="10th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s11" name="11th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s12" name="12th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s13" name="13th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s14" name="14th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s15" name="15th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <counter id="s16" name="16th Foot" kind="unit" side="selmark">
    <set attack="2" defence="4" back_attack="1" back_defence="2"/>
  </counter>

  <!-- Selmark: Frontier Guards -->
  <counter id="s17" name="17th Frontier Guards" kind="unit" side="selmark">
    <set attack="1" defence="2" back_attack="1" back_defence="1"/>
  </counter>

  <counter id="s18" name="18th Frontier Guards" kind="unit" side="selmark">
    <set attack="1" defence="2" back_attack="1" back_defence="1"/>
  </counter>

  <counter id="s19" name="19th Frontier Guards" kind="unit" side="selmark">
    <set attack="1" defence="2" back_attack="1" back_defence="1"/>
  </counter>

  <counter id="s20" name="20th Frontier Guards" kind="unit" side="selmark">
    <set attack="1" defence="2" back_attack="1" back_defence="1"/>
  </counter>

  <!-- Selmark: Field Guns -->
  <counter id="s21" name="21st Field Guns" kind="unit" side="selmark">
    <set arm="artillery" attack="2" defence="1" back_attack="1" back_defence="1"/>
  </counter>

  <counter id="s22" name="22nd Field Guns" kind="unit" side="selmark">
    <set arm="artillery" attack="2" defence="1" back_attack="1" back_defence="1"/>
  </counter>
</part>

<?xml version="1.0"?>
<!-- Crosswind: rain that the wind turns. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <repeat><times>24</times><action>
        <fire><direction type="absolute">120+$rand*150</direction><speed>1+$rand*0.7</speed><bullet label="rice-blue"><action>
          <wait>30</wait>
          <accel><horizontal>0.9</horizontal><vertical>0.3</vertical><term>80</term></accel>
        </action></bullet></fire>
        <wait>5-3*$rank</wait>
      </action></repeat>
      <repeat><times>24</times><action>
        <fire><direction type="absolute">90+$rand*150</direction><speed>1+$rand*0.7</speed><bullet label="rice-cyan"><action>
          <wait>30</wait>
          <accel><horizontal>-0.9</horizontal><vertical>0.3</vertical><term>80</term></accel>
        </action></bullet></fire>
        <wait>5-3*$rank</wait>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>80</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>8+12*$rank</times><action>
        <fire><direction type="sequence">360/(8+12*$rank)</direction><speed>1.1</speed><bullet label="orb-pink"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
